@echo off
rem Starts specgate from an unpacked archive or from a checkout's build.
setlocal DisableDelayedExpansion

set "SPECGATE_FOLDER=%~dp0.."
if not exist "%SPECGATE_FOLDER%\specgate.jar" set "SPECGATE_FOLDER=%~dp0..\..\..\target"

set "SPECGATE_JAVA="
if defined JAVA_HOME set "SPECGATE_JAVA=%JAVA_HOME%\bin\java.exe"
call :drop_unusable
if not defined SPECGATE_JAVA (
  for %%J in (java.exe) do set "SPECGATE_JAVA=%%~$PATH:J"
  call :drop_unusable
)
if not defined SPECGATE_JAVA (
  echo specgate: Java 25 or later is needed. Install it, or point JAVA_HOME at it. 1>&2
  exit /b 2
)

set "SPECGATE_NODE="
if exist "%SPECGATE_FOLDER%\lib\node.exe" set SPECGATE_NODE="-Dplaywright.nodejs.path=%SPECGATE_FOLDER%\lib\node.exe"

"%SPECGATE_JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC %SPECGATE_NODE% %SPECGATE_JAVA_OPTS% -jar "%SPECGATE_FOLDER%\specgate.jar" %*
exit /b %ERRORLEVEL%

rem -fullversion answers without starting the runtime.
:drop_unusable
if not exist "%SPECGATE_JAVA%" set "SPECGATE_JAVA="
if not defined SPECGATE_JAVA exit /b 0
"%SPECGATE_JAVA%" -fullversion 2>&1 | "%SystemRoot%\System32\findstr.exe" /r /c:"full version .2[5-9]" /c:"full version .[3-9][0-9]" >nul
if errorlevel 1 set "SPECGATE_JAVA="
exit /b 0
