package gridsweep.ssh.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsweep.text.PlainText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.sshd.common.config.keys.AuthorizedKeyEntry;
import org.apache.sshd.common.config.keys.PublicKeyEntry;
import org.apache.sshd.common.config.keys.PublicKeyEntryResolver;
import org.jspecify.annotations.Nullable;

/** The instructor's list of keys, each with a player's name as its comment. Edits count at once. */
public final class AuthorizedKeys {
  private static final int LONGEST_NAME = 64;

  private final @Nullable Path file;
  private final Consumer<String> log;
  private final Map<String, String> nameByKey = new HashMap<>();
  private String text = "";

  public AuthorizedKeys(@Nullable Path file, Consumer<String> log) throws IOException {
    this.file = file;
    this.log = log;
    if (file != null && !(Files.isRegularFile(file) && Files.isReadable(file))) {
      throw new IOException(file + ": there is no such readable file");
    }
    refresh();
  }

  synchronized Optional<String> nameOf(PublicKey key) {
    refresh();
    return Optional.ofNullable(nameByKey.get(PublicKeyEntry.toString(key)));
  }

  synchronized boolean reserves(String name) {
    refresh();
    return nameByKey.values().stream().anyMatch(name::equalsIgnoreCase);
  }

  private void refresh() {
    String now = read();
    if (now.equals(text)) {
      return;
    }
    text = now;
    nameByKey.clear();
    List<String> lines = text.replace("\uFEFF", "").lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      String place = file + ", line " + (i + 1);
      add(lines.get(i).replace('\t', ' ').replaceAll(" +", " "))
          .ifPresent(problem -> log.accept("warning: " + place + " is skipped: " + problem));
    }
  }

  private String read() {
    try {
      return file == null ? "" : new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      if (!text.isEmpty()) {
        log.accept("warning: " + file + " cannot be read, so none of its keys gets in");
      }
      return "";
    }
  }

  /** Takes in one line, or says what is wrong with it. */
  private Optional<String> add(String line) {
    if (line.isEmpty() || line.startsWith("#")) {
      return Optional.empty();
    }
    AuthorizedKeyEntry entry;
    String key;
    try {
      entry = AuthorizedKeyEntry.parseAuthorizedKeyEntry(line);
      key = PublicKeyEntry.toString(entry.resolvePublicKey(null, PublicKeyEntryResolver.FAILING));
    } catch (IOException | GeneralSecurityException | RuntimeException e) {
      return Optional.of("it is not a public key");
    }
    String name = PlainText.clean(Objects.toString(entry.getComment(), "")).strip();
    if (!entry.getLoginOptions().isEmpty()) {
      return Optional.of("options before the key would not be enforced");
    }
    if (name.isEmpty() || name.length() > LONGEST_NAME) {
      return Optional.of("the key must be followed by a name of up to 64 characters");
    }
    return Optional.ofNullable(nameByKey.putIfAbsent(key, name))
        .map(owner -> "the key is already " + owner + "'s");
  }
}
