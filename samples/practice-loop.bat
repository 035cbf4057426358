@echo off
rem Practise one Classic position: leave the board or lose, choose Continue, and it is back.
rem   practice-loop.bat ["Player One" [SECONDS]]
rem Ctrl+C ends it. Each attempt that the game saved is kept, and "gemtool save backups" lists them.
setlocal
set "backup=practice-%random%"
set "limit="
if not "%~2"=="" set "limit=--seconds %~2"

call gemtool save backup %1 --mode classic --name %backup%
if errorlevel 1 exit /b %errorlevel%

call gemtool launch --skipmenu
if errorlevel 1 exit /b %errorlevel%

call gemtool save watch %1 --mode classic --keep %backup% %limit%
exit /b %errorlevel%
