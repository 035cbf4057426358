@echo off
rem On the new PC, with the game closed: brings in the players from the zip that pack-up.bat made.
rem   move-in.bat [ZIP [retail or steam or ea]]
rem Players who are there already stay, and "gemtool save undo" takes it all back.
setlocal
set "zip=%~1"
if not defined zip set "zip=%~dp0twist-players.zip"
if not "%~2"=="" set "GEMTOOL_EDITION=%~2"

call gemtool save restore --all --from "%zip%"
exit /b %errorlevel%
