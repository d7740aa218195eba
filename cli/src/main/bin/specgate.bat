@echo off
rem Starts specgate from an unpacked archive or from a checkout's build.
setlocal DisableDelayedExpansion

set "SPECGATE_FOLDER=%~dp0.."
if not exist "%SPECGATE_FOLDER%\specgate.jar" set "SPECGATE_FOLDER=%~dp0..\..\..\target"

set "SPECGATE_JAVA="
if exist "%JAVA_HOME%\bin\java.exe" set "SPECGATE_JAVA=%JAVA_HOME%\bin\java.exe"
if not defined SPECGATE_JAVA for %%J in (java.exe) do set "SPECGATE_JAVA=%%~$PATH:J"
if not defined SPECGATE_JAVA (
  echo specgate: Java 17 or later is needed. Install it, or point JAVA_HOME at it. 1>&2
  exit /b 2
)

set "SPECGATE_NODE="
if exist "%SPECGATE_FOLDER%\lib\node.exe" set SPECGATE_NODE="-Dplaywright.nodejs.path=%SPECGATE_FOLDER%\lib\node.exe"

"%SPECGATE_JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC %SPECGATE_NODE% %SPECGATE_JAVA_OPTS% -jar "%SPECGATE_FOLDER%\specgate.jar" %*
exit /b %ERRORLEVEL%
