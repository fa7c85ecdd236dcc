@echo off
rem Opens Veilleur's table. The French here needs no accent, since a console's code page varies from PC to PC.
rem Labels are used rather than bracketed blocks, which a folder named like "Veilleur (1)" can break.
setlocal DisableDelayedExpansion
title Veilleur

rem Started from inside the zip, this file is copied alone to a temporary folder.
if not exist "%~dp0program\python.exe" goto not_unpacked

"%~dp0program\python.exe" -m veilleur serve %*
set status=%errorlevel%
if "%status%"=="0" exit /b 0
rem Ctrl+C during start-up is no failure.
if "%status%"=="130" exit /b 0

echo.
echo Veilleur n'a pas pu s'ouvrir, ou n'a pas pu continuer. Lisez le message ci-dessus, s'il y en a un.
echo Si un fichier manque, extrayez de nouveau le zip : vos campagnes sont ailleurs, et ne risquent rien.
echo.
echo Veilleur could not start, or could not go on. Read the message above, if there is one.
echo If a file is missing, extract the zip again: your campaigns are kept elsewhere, and are not at risk.
echo.
echo Code %status%
pause
exit /b 1

:not_unpacked
echo Veilleur est encore dans son zip, ou il lui manque son dossier "program".
echo Faites un clic droit sur le zip, choisissez "Extraire tout", puis ouvrez Veilleur dans le nouveau dossier.
echo.
echo Veilleur is still inside its zip, or its "program" folder is missing.
echo Right-click the zip, choose "Extract All", then open Veilleur in the new folder.
echo.
pause
exit /b 1
