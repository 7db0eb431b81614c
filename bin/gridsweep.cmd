@echo off
rem Starts gridsweep from an unpacked archive, or from a checkout, which it builds the first time.
rem JAVA_HOME chooses the Java; JAVA_OPTS adds options for it.
setlocal
set "ROOT=%~dp0.."
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"

rem This also fails on the older long-term releases, 8 and 11, which lack the module.
"%JAVA%" --describe-module jdk.nio.mapmode >nul 2>&1
if errorlevel 1 (
  echo gridsweep: Java 17 or newer was not found. Install it, or set JAVA_HOME. 1>&2
  exit /b 2
)

set "JAR=%ROOT%\lib\gridsweep.jar"
if not exist "%ROOT%\pom.xml" goto start
set "JAR=%ROOT%\target\lib\gridsweep.jar"
if exist "%JAR%" goto start
echo Building gridsweep. The first time also downloads its libraries. 1>&2
pushd "%ROOT%"
call mvnw.cmd --batch-mode --quiet -Dquick -Dmaven.test.skip package 1>&2
popd
if not exist "%JAR%" exit /b 2

:start
set "HEAP=-Xmn24m"
if "%~1"=="serve" set "HEAP=-Xmn300m"
set "CACHE=%LOCALAPPDATA%\gridsweep"
if defined GRIDSWEEP_HOME set "CACHE=%GRIDSWEEP_HOME%"

rem gridsweep writes UTF-8, so the console uses that code page while it runs.
rem Without the redirection from nul, chcp would swallow piped input.
set "CODEPAGE="
for /f "tokens=2 delims=:." %%c in ('chcp ^<nul 2^>nul') do set "CODEPAGE=%%c"
chcp 65001 <nul >nul 2>&1
rem The dot keeps a final backslash in CACHE from escaping the quote.
"%JAVA%" -XX:+UseSerialGC %HEAP% -XX:Tier3BackEdgeThreshold=4000 -XX:-UseFPUForSpilling -XX:MaxRAMPercentage=75 -Xlog:disable -Djdk.console=java.base "-Dgridsweep.cache=%CACHE%\." %JAVA_OPTS% -jar "%JAR%" %*
set "STATUS=%ERRORLEVEL%"
if defined CODEPAGE chcp %CODEPAGE% <nul >nul 2>&1
exit /b %STATUS%
