; Debian's NSIS can make 64-bit installers, which wine runs without 32-bit libraries.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
RequestExecutionLevel user
AllowSkipFiles off
OutFile "${OUTPUT}"
