@echo off
rem Lets the bot play one game of Blitz. Start this, press Play, and let go of the mouse.
rem   run-bot.bat [more options for gemtool blitz]

rem gemtool is a batch file too, so without "call" this one would end there.
call gemtool blitz --seconds 75 %*
if errorlevel 1 (
  echo The bot stopped early. "gemtool doctor" checks the screen and the mouse. 1>&2
  exit /b %errorlevel%
)
