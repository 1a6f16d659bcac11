@echo off
rem run           play, after setting up whatever is missing
rem run COMMAND   any cardhall command, such as: run kiosk --personal
setlocal
set "root=%~dp0"
set "python=%root%.venv\Scripts\python.exe"
set "lock=%root%deploy\locks\kiosk.txt"
set "stamp=%root%.venv\installed-kiosk"
rem Arcade's dependencies have wheels only for these, and only for x86-64.
set "suits=import sys, sysconfig; sys.exit(sys.version_info[1] not in (11, 12, 13) or sysconfig.get_platform() != 'win-amd64')"
set "wanted=import pathlib, sys; stamp, *inputs = map(pathlib.Path, sys.argv[1:]); wanted = repr([(str(each), each.read_bytes()) for each in inputs]).encode()"

if not exist "%python%" goto find_python
"%python%" -c "%suits%" 2>nul
if errorlevel 1 goto find_python
"%python%" -c "%wanted%; sys.exit(stamp.read_bytes() != wanted)" "%stamp%" "%lock%" "%root%pyproject.toml" 2>nul
if errorlevel 1 goto install
goto start

:find_python
set "found="
for %%p in ("py -3.13" "py -3.12" "py -3.11" "python") do if not defined found call :try %%p
if not defined found call :try "uv run --no-project --python cpython-3.13-windows-x86_64-none python"
if not defined found goto no_python
call %found% -m venv --clear "%root%.venv"
if errorlevel 1 exit /b 2

:install
echo Installing Python packages in "%root%.venv" 1>&2
"%python%" -m pip --disable-pip-version-check install --quiet --require-hashes -r "%lock%" 1>&2
if errorlevel 1 goto no_packages
"%python%" -m pip --disable-pip-version-check install --quiet --no-deps --no-build-isolation --editable "%root%." 1>&2
if errorlevel 1 goto no_packages
"%python%" -c "%wanted%; stamp.write_bytes(wanted)" "%stamp%" "%lock%" "%root%pyproject.toml"

:start
rem With no command, any flags are for `play`.
set "first=%~1-"
set "command="
if "%first:~0,1%"=="-" set "command=play"
for %%f in (-h --help --version) do if "%~1"=="%%f" set "command="
"%python%" -P -m cardhall_shared %command% %*
exit /b %errorlevel%

:try
call %~1 -c "%suits%" >nul 2>nul
if not errorlevel 1 set "found=%~1"
exit /b 0

:no_python
echo Cardhall needs Python 3.11, 3.12 or 3.13 for x86-64. Install one with: winget install Python.Python.3.13 1>&2
exit /b 2

:no_packages
echo They could not be installed, for the reason above. 1>&2
exit /b 2
