; Unpacks the runtime. It is a program of its own inside setup.exe, because compressing it takes
; minutes and it rarely changes. /BAR= is the handle of setup.exe's progress bar.
!include "${__FILEDIR__}\common.nsh"
!include FileFunc.nsh
!include LogicLib.nsh
!include WinMessages.nsh
!ifdef FAST
  SetCompressor zlib
!else
  SetCompressor /SOLID lzma
  SetCompressorDictSize 32
!endif
SilentInstall silent

!macro Progress THOUSANDTHS
  IntOp $1 ${THOUSANDTHS} * 29 ; of the bar's 30,000
  SendMessage $0 ${PBM_SETPOS} $1 0 /TIMEOUT=100
!macroend

Section
  ${GetOptions} $CMDLINE "/BAR=" $0
  ${If} $INSTDIR == ""
    Abort
  ${EndIf}
  !include "${FILES}"
SectionEnd
