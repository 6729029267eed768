# The per-user installer. installer/windows/build defines VERSION, STAGE (the files to install),
# REMOVALS (a script that deletes exactly those), SIZE_KB, ICON and OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define WINDOWS_KEY "Software\Microsoft\Windows\CurrentVersion"
!define UNINSTALL_KEY "${WINDOWS_KEY}\Uninstall\Facewire"

Name "Facewire"
OutFile "${OUTPUT}"
BrandingText "Facewire ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Facewire"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\facewire.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KeepsYourFiles)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

# Windows' display language chooses. The Japanese is model-translated.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese
LangString NeedsWindows10 ${LANG_ENGLISH} "Facewire needs Windows 10 or later."
LangString NeedsWindows10 ${LANG_JAPANESE} "Facewire には Windows 10 以降が必要です。"
LangString IsRunning ${LANG_ENGLISH} "Facewire is running. Close it now? Face tracking will stop."
LangString IsRunning ${LANG_JAPANESE} "Facewire が実行中です。終了しますか？フェイストラッキングは停止します。"
LangString StillRunning ${LANG_ENGLISH} "Facewire's files are still in use. Quit Facewire, then try again."
LangString StillRunning ${LANG_JAPANESE} "Facewire のファイルが使用中です。Facewire を終了してから、もう一度お試しください。"
LangString KeepsYourFiles ${LANG_ENGLISH} "Facewire will be removed from this folder. Your settings, takes and layouts are kept."
LangString KeepsYourFiles ${LANG_JAPANESE} "次のフォルダーから Facewire を削除します。設定、テイク、レイアウトは残ります。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Facewire"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Facewire Setup"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

# Sets $0 to 1 if the program is running: Windows then lets nobody write to it.
!macro NoteIfRunning program
    ${If} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $1 "$INSTDIR\${program}" a
        ${If} ${Errors}
            StrCpy $0 1
        ${Else}
            FileClose $1
        ${EndIf}
    ${EndIf}
!macroend

# Asks Facewire to stop instead of killing it, so that it leaves the avatar neutral.
!macro CloseFacewire
    ${For} $2 0 40
        StrCpy $0 0
        !insertmacro NoteIfRunning facewire.exe
        !insertmacro NoteIfRunning facewire-cli.exe
        ${If} $0 = 0
            ${ExitFor}
        ${ElseIf} $2 = 0
            ${IfNot} ${Cmd} 'MessageBox MB_OKCANCEL|MB_ICONQUESTION "$(IsRunning)" /SD IDOK IDOK'
                Abort
            ${EndIf}
        ${ElseIf} $2 = 40
            MessageBox MB_OK|MB_ICONSTOP "$(StillRunning)" /SD IDOK
            Abort
        ${EndIf}
        FindWindow $1 "FacewireStopRequests"
        ${If} $1 <> 0
            SendMessage $1 ${WM_CLOSE} 0 0 /TIMEOUT=1000
        ${EndIf}
        Sleep 250
    ${Next}
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_OK|MB_ICONSTOP "$(NeedsWindows10)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro CloseFacewire

    # Only the earlier version knows which files were its own.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 != ""
    ${AndIf} ${FileExists} "$0\uninstall.exe"
        ExecWait '"$0\uninstall.exe" /S /UPGRADE _?=$0'
        Delete "$0\uninstall.exe"
        RMDir "$0"
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Facewire.lnk" "$INSTDIR\facewire.exe"

    # Start at login follows a move to another folder, and keeps its options.
    ReadRegStr $1 HKCU "${WINDOWS_KEY}\Run" Facewire
    StrLen $2 '"$0\facewire.exe"'
    StrCpy $3 $1 $2
    ${If} $3 == '"$0\facewire.exe"'
        StrCpy $3 $1 "" $2
        WriteRegStr HKCU "${WINDOWS_KEY}\Run" Facewire '"$INSTDIR\facewire.exe"$3'
    ${EndIf}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Facewire"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\facewire.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${SIZE_KB}
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro CloseFacewire
    !include "${REMOVALS}"

    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /UPGRADE $1
    ${If} ${Errors}
        Delete "$INSTDIR\uninstall.exe"
        RMDir "$INSTDIR"
        Delete "$SMPROGRAMS\Facewire.lnk"
        DeleteRegKey HKCU "${UNINSTALL_KEY}"
        DeleteRegValue HKCU "${WINDOWS_KEY}\Run" Facewire
        DeleteRegValue HKCU "${WINDOWS_KEY}\Explorer\StartupApproved\Run" Facewire
    ${EndIf}
SectionEnd
