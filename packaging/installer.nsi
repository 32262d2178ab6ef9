; The installer for Windows. It is for one user, and needs no administrator.
; scripts/package gives VERSION, OUT, FILES, the folder to install, and REMOVALS, a script that deletes just its files.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Cartwright"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Cartwright"
BrandingText "Cartwright ${VERSION}"

!include MUI2.nsh
!define MUI_ICON cartwright.ico
!define MUI_UNICON cartwright.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\cartwright.exe"
!define MUI_WELCOMEFINISHPAGE_BITMAP installer.bmp
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE Japanese

LangString open ${LANG_ENGLISH} "Open in Cartwright"
LangString open ${LANG_SPANISH} "Abrir en Cartwright"
LangString open ${LANG_JAPANESE} "Cartwright で開く"
LangString cart ${LANG_ENGLISH} "PICO-8 cart"
LangString cart ${LANG_SPANISH} "Cartucho de PICO-8"
LangString cart ${LANG_JAPANESE} "PICO-8 カート"
LangString running ${LANG_ENGLISH} "Cartwright is open. Save your work and close it first."
LangString running ${LANG_SPANISH} "Cartwright está abierto. Guarda tu trabajo y ciérralo primero."
LangString running ${LANG_JAPANESE} "Cartwright が開いています。作業を保存して、先に終了してください。"

!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Cartwright"
!define COMMAND '"$INSTDIR\cartwright.exe" "%1"'

; A program that is running cannot be opened for writing.
!macro requireClosed
    ${DoWhile} ${FileExists} "$INSTDIR\cartwright.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\cartwright.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

; Windows goes by the last extension alone, so other pictures are told from carts by a filter.
!macro addToMenuOf extension
    !define KEY "${CLASSES}\SystemFileAssociations\${extension}\shell\Cartwright"
    WriteRegStr HKCU "${KEY}" "" "$(open)"
    WriteRegStr HKCU "${KEY}" "AppliesTo" 'System.FileName:~>".p8${extension}"'
    WriteRegStr HKCU "${KEY}\command" "" '${COMMAND}'
    !undef KEY
!macroend

!macro tellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro requireClosed
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS" ; where the studio starts
    CreateShortcut "$SMPROGRAMS\Cartwright.lnk" "$INSTDIR\cartwright.exe"

    WriteRegStr HKCU "${CLASSES}\Cartwright.cart" "" "$(cart)"
    WriteRegStr HKCU "${CLASSES}\Cartwright.cart\DefaultIcon" "" "$INSTDIR\cartwright.exe,0"
    WriteRegStr HKCU "${CLASSES}\Cartwright.cart\shell\open\command" "" '${COMMAND}'
    WriteRegStr HKCU "${CLASSES}\.p8\OpenWithProgids" "Cartwright.cart" ""
    ; If PICO-8 or an editor opens them already, that stays so.
    ReadRegStr $0 HKCR ".p8" ""
    ${If} $0 == ""
        WriteRegStr HKCU "${CLASSES}\.p8" "" "Cartwright.cart"
    ${EndIf}
    !insertmacro addToMenuOf .png
    !insertmacro addToMenuOf .rom
    !insertmacro tellExplorer

    WriteRegStr HKCU "${LISTING}" "DisplayName" "Cartwright"
    WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${LISTING}" "DisplayIcon" "$INSTDIR\cartwright.exe"
    WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
    WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1
SectionEnd

; The user's history, saves and settings stay, and so does any file of theirs in this folder.
Section Uninstall
    !insertmacro requireClosed
    Delete "$INSTDIR\uninstall.exe"
    !include "${REMOVALS}"
    Delete "$SMPROGRAMS\Cartwright.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.p8" ""
    ${If} $0 == "Cartwright.cart"
        DeleteRegValue HKCU "${CLASSES}\.p8" ""
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\.p8\OpenWithProgids" "Cartwright.cart"
    DeleteRegKey HKCU "${CLASSES}\Cartwright.cart"
    DeleteRegKey HKCU "${CLASSES}\SystemFileAssociations\.png\shell\Cartwright"
    DeleteRegKey HKCU "${CLASSES}\SystemFileAssociations\.rom\shell\Cartwright"
    DeleteRegKey HKCU "${LISTING}"
    !insertmacro tellExplorer
SectionEnd
