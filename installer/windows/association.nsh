; A double-click on a session opens it in the window.

!macro TellExplorer
  ; SHCNE_ASSOCCHANGED
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

!macro AssociateSessions
  WriteRegStr SHCTX "Software\Classes\.ctop" "" "Countertop.Session"
  WriteRegStr SHCTX "Software\Classes\Countertop.Session" "" "Countertop session"
  WriteRegStr SHCTX "Software\Classes\Countertop.Session\DefaultIcon" "" "$INSTDIR\countertop-window.exe,0"
  WriteRegStr SHCTX "Software\Classes\Countertop.Session\shell\open\command" "" '"$INSTDIR\countertop-window.exe" "%1"'
  !insertmacro TellExplorer
!macroend

!macro DissociateSessions
  ; Another program may have taken the ending since.
  ReadRegStr $0 SHCTX "Software\Classes\.ctop" ""
  StrCmp $0 "Countertop.Session" 0 +2
    DeleteRegKey SHCTX "Software\Classes\.ctop"
  DeleteRegKey SHCTX "Software\Classes\Countertop.Session"
  !insertmacro TellExplorer
!macroend
