package gridsweep.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsweep.io.NativeLibrary;
import java.io.IOException;
import org.jline.nativ.JLineNativeLoader;
import org.jline.nativ.OSInfo;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** How the full-screen app and the REPL both reach the process's terminal through JLine. */
final class SystemTerminal {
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
    // On newer Javas, encoding() alone loses to the locale or to Windows's code page.
    return TerminalBuilder.builder()
        .provider(PROVIDER)
        .encoding(UTF_8)
        .stdinEncoding(UTF_8)
        .stdoutEncoding(UTF_8)
        .stderrEncoding(UTF_8)
        .graphemeCluster(false);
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
