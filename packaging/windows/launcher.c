/* Runs app\start.py in the Python of runtime\, inside this process, so that the taskbar shows
 * this program's name and icon. It is built twice: with a console, and without (WINDOWED). */
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

#define LONGEST 32768

static wchar_t folder[LONGEST];

static wchar_t *beside_us(const wchar_t *name) {
    wchar_t *path = calloc(wcslen(folder) + wcslen(name) + 1, sizeof *path);
    return wcscat(wcscpy(path, folder), name);
}

int wmain(int count, wchar_t **given) {
    GetModuleFileNameW(NULL, folder, LONGEST);
    SetEnvironmentVariableW(L"PERCEPTRON_LAB_LAUNCHER", folder);
    wcsrchr(folder, L'\\')[1] = 0;

    /* Our C++ runtime then comes before the one in System32, which may be too old for torch. */
    SetDllDirectoryW(beside_us(L"runtime"));
    HMODULE python = LoadLibraryW(beside_us(L"runtime\\python311.dll"));
    FARPROC entry = python ? GetProcAddress(python, "Py_Main") : NULL;
    if (!entry) {
#ifdef WINDOWED
        MessageBoxW(NULL,
                    L"Perceptron Lab needs Windows 10 or later, and the folders that came with it. "
                    L"Extract the whole zip file, or install it again.\n\n"
                    L"Perceptron Lab 需要 Windows 10 或更高版本，以及随附的文件夹。"
                    L"请解压整个压缩包，或重新安装。",
                    L"Perceptron Lab", MB_ICONERROR);
#else
        fputs("Python could not be loaded. Extract the whole zip file, or install again.\n", stderr);
#endif
        return 1;
    }

    wchar_t *ours[] = {given[0], L"-I", L"-B", L"-X", L"utf8", beside_us(L"app\\start.py")};
    int first = sizeof ours / sizeof *ours;
    wchar_t **words = calloc(first + count, sizeof *words);
    memcpy(words, ours, sizeof ours);
    memcpy(words + first, given + 1, (count - 1) * sizeof *words);
    return ((int (*)(int, wchar_t **))(void *)entry)(first + count - 1, words);
}
