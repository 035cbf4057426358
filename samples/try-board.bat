@echo off
rem Backs up a save, loads a board into it, lets you play, then puts the save back.
rem   try-board.bat BOARD-FILE ["Player One"]
setlocal
if "%~1"=="" (
  echo usage: %~nx0 BOARD-FILE [PLAYER] 1>&2
  exit /b 2
)

rem gemtool is a batch file too, so without "call" this one would end there.
call gemtool save backup %2 --name before-board
if errorlevel 1 exit /b %errorlevel%

call gemtool save import %2 --from "%~1"
if errorlevel 1 exit /b %errorlevel%

rem The save goes back even if the game failed, or deleted it at game over.
call gemtool launch --skipmenu --wait
set played=%errorlevel%

call gemtool save restore %2 --backup before-board
if errorlevel 1 (
  echo The save is not back yet. Close the game, then run: 1>&2
  echo   gemtool save restore %2 --backup before-board 1>&2
  exit /b %errorlevel%
)
exit /b %played%
