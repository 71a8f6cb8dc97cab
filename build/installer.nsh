; electron-builder registers `protocols` on macOS and Linux only. It includes this file in the Windows installer.

!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\foyer" "" "URL:Foyer"
  WriteRegStr SHELL_CONTEXT "Software\Classes\foyer" "URL Protocol" ""
  WriteRegStr SHELL_CONTEXT "Software\Classes\foyer\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
!macroend

!macro customUnInstall
  DeleteRegKey SHELL_CONTEXT "Software\Classes\foyer"
!macroend
