package gridsweep.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.jline.terminal.impl.AbstractWindowsTerminal.ENABLE_VIRTUAL_TERMINAL_PROCESSING;

import gridsweep.io.NativeLibrary;
import java.io.IOException;
import org.jline.nativ.JLineNativeLoader;
import org.jline.nativ.Kernel32;
import org.jline.nativ.OSInfo;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.InfoCmp;
import org.jline.utils.OSUtils;

/** The process's terminal, as JLine gives it to the full-screen app, the REPL and the commands. */
public final class SystemTerminal {
  private static final String PROVIDER = "jni";

  private SystemTerminal() {}

  /** Tells whether standard input and output are both a terminal. */
  static boolean exists() throws IOException {
    unpackLibrary();
    try {
      TerminalProvider provider = TerminalProvider.load(PROVIDER);
      return provider.isSystemStream(SystemStream.Input)
          && provider.isSystemStream(SystemStream.Output);
    } catch (IOException e) {
      throw new IOException(NativeLibrary.cannotLoad("The terminal library"), e);
    }
  }

  static TerminalBuilder builder() {
    unpackLibrary();
    TerminalBuilder builder = TerminalBuilder.builder();
    // Unless it has the type's description, JLine starts infocmp, which is slow and may fail.
    if (!String.valueOf(builder.computeType()).startsWith(Terminal.TYPE_DUMB)) {
      String type = OSUtils.IS_WINDOWS ? "windows-256color" : "xterm";
      InfoCmp.setLoadedInfoCmp(type, InfoCmp.getDefaultInfoCmp(type));
      builder.type(type);
    }
    // On newer Javas, encoding() alone loses to the locale or to Windows's code page.
    return builder
        .provider(PROVIDER)
        .encoding(UTF_8)
        .stdinEncoding(UTF_8)
        .stdoutEncoding(UTF_8)
        .stderrEncoding(UTF_8)
        .graphemeCluster(false);
  }

  /** Makes a Windows console obey escape sequences. The classic one would print them as text. */
  public static void enableWindowsEscapes() {
    unpackLibrary();
    try {
      long console = Kernel32.GetStdHandle(Kernel32.STD_OUTPUT_HANDLE);
      int[] mode = new int[1];
      if (Kernel32.GetConsoleMode(console, mode) != 0) {
        Kernel32.SetConsoleMode(console, mode[0] | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
      }
    } catch (LinkageError noLibrary) {
      // Windows Terminal obeys them anyway, so the command may still be of use.
    }
  }

  private static void unpackLibrary() {
    String file = System.mapLibraryName("jlinenative").replace(".dylib", ".jnilib");
    NativeLibrary.unpack(
        JLineNativeLoader.class,
        JLineNativeLoader.getVersion(),
        "/org/jline/nativ/" + OSInfo.getNativeLibFolderPathForCurrentOS() + "/" + file,
        "library.jline.path");
  }
}
