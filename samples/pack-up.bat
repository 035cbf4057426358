@echo off
rem On the old PC: puts every player, with ranks, unlocks and high scores, into one zip.
rem   pack-up.bat [ZIP]
rem Carry the zip over, and run move-in.bat there.
setlocal
set "zip=%~1"
if not defined zip set "zip=%~dp0twist-players.zip"

call gemtool save backup --all --out "%zip%"
exit /b %errorlevel%
