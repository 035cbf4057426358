@echo off
rem Fixes the coming gems in a player's save, then starts the game.
rem   fill-and-launch.bat ["Player One"]
rem With no name, it takes whoever played last.

rem gemtool is a batch file too, so without "call" this one would end there.
call gemtool save patch %1 --fill-next 0x01
if errorlevel 1 exit /b %errorlevel%

call gemtool launch --widescreen --skipmenu
exit /b %errorlevel%
