package gridsweep.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.progress.PlayerResult;
import gridsweep.progress.Store;
import gridsweep.progress.Subject;
import gridsweep.ssh.auth.PlayerKeys;
import gridsweep.ssh.classroom.Classroom;
import gridsweep.ssh.classroom.HostKey;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.KeyPair;
import java.util.List;
import java.util.Locale;
import org.apache.sshd.common.config.keys.PublicKeyEntry;
import org.junit.jupiter.api.Test;

class JoiningTest extends ServerFixture {
  private static final String PASSWORD = "correct horse";

  @Test
  void namesProgressAndTheHostKeyOutliveARestart() throws Exception {
    KeyPair key = Student.newKey();
    String code = classroom.code();
    Student ada = connect("ada");
    assertThat(ada.logIn(key, " " + code.toUpperCase(Locale.ROOT).replace("-", ""))).isTrue();
    ada.play().type("w").await("ada/stars=3");
    assertThat(connect("bo").logIn(null, code, PASSWORD, PASSWORD)).isTrue();
    String fingerprint = server.fingerprint();

    restart();
    ada.await(RESTORED + "The server is shutting down.");
    assertThat(server.fingerprint()).isEqualTo(fingerprint);
    assertThat(classroom.code()).isEqualTo(code);
    Student again = connect("ADA");
    assertThat(again.logIn(key)).isTrue();
    assertThat(again.play().await("ada/stars=3").type("q").exitStatus()).isZero();
    Student bo = connect("bo");
    assertThat(bo.logIn(Student.newKey(), PASSWORD)).isTrue();
    bo.play().await("bo/stars=0");
    assertThat(String.join("\n", log))
        .contains("ada joined", "ada left")
        .doesNotContain(code, PASSWORD);
    assertThat(Files.readString(folder.resolve("class/class.db"), StandardCharsets.ISO_8859_1))
        .doesNotContain(PASSWORD);
  }

  @Test
  void aKeyAloneOrAnOldCodeIsRefused() throws Exception {
    String old = classroom.code();
    try (Classroom other = Classroom.open(folder.resolve("class"))) {
      other.changeCode();
    }
    assertThat(connect("ada").logIn(Student.newKey())).isFalse();
    Student ada = connect("ada");
    assertThat(ada.logIn(Student.newKey(), old)).isFalse();
    assertThat(ada.shown()).contains("That is not the class code.");
    assertThat(classroom.store().players()).isEmpty();
  }

  @Test
  void nobodyTakesAnothersName() throws Exception {
    KeyPair key = Student.newKey();
    assertThat(connect("ada").logIn(key, classroom.code())).isTrue();
    Student other = connect("Ada");
    assertThat(other.logIn(Student.newKey(), classroom.code())).isFalse();
    other.await("belongs to another SSH key");
    KeyPair publicHalfOnly = new KeyPair(key.getPublic(), Student.newKey().getPrivate());
    assertThat(connect("ada").logIn(publicHalfOnly)).isFalse();
  }

  @Test
  void aNewcomerWithAKeyMayChooseAPasswordInstead() throws Exception {
    KeyPair lab = Student.newKey();
    assertThat(connect("ada").logIn(lab, classroom.code(), PASSWORD, PASSWORD)).isTrue();
    assertThat(connect("ada").logIn(lab)).isFalse();
    assertThat(connect("ada").logIn(Student.newKey(), PASSWORD)).isTrue();
  }

  @Test
  void aKeyNeverGetsASecondName() throws Exception {
    KeyPair lab = Student.newKey();
    assertThat(connect("ada").logIn(lab, classroom.code())).isTrue();
    assertThat(connect("bo").logIn(lab, "wrong code")).isFalse();
    assertThat(connect("ada").logIn(lab)).isTrue();
    assertThat(connect("bo").logIn(lab, classroom.code())).isFalse();
    assertThat(connect("bo").logIn(lab, classroom.code(), PASSWORD, PASSWORD)).isTrue();
    assertThat(connect("bo").logIn(lab, PASSWORD)).isTrue();
    assertThat(connect("bo").logIn(lab)).isFalse();
    assertThat(connect("ada").logIn(lab)).as("the key is now known to be shared").isFalse();
    assertThat(connect("ada").logIn(lab, classroom.reset("ada"))).isFalse();
  }

  @Test
  void namesThatVersion1GaveOneKeyEachChooseAPassword() throws Exception {
    KeyPair lab = Student.newKey();
    for (String name : List.of("ada", "bo")) {
      Store store = classroom.store();
      store
          .progress(store.add(name, PlayerKeys.credential(lab.getPublic())).orElseThrow())
          .add(Subject.lesson("one"), PlayerResult.winning(2, 0));
    }
    restart();
    assertThat(log).anyMatch(line -> line.contains("share the SSH key of ada, bo"));
    for (String name : List.of("ada", "bo")) {
      assertThat(connect(name).logIn(lab)).isFalse();
      assertThat(connect(name).logIn(Student.newKey(), PASSWORD, PASSWORD)).isFalse();
      assertThat(connect(name).logIn(lab, PASSWORD, PASSWORD)).isTrue();
      Student atHome = connect(name);
      assertThat(atHome.logIn(null, PASSWORD)).isTrue();
      atHome.play().await(name + "/stars=2");
    }
  }

  @Test
  void listedKeysNeedNoCodeAndReserveTheirNames() throws Exception {
    KeyPair key = Student.newKey();
    KeyPair restricted = Student.newKey();
    Files.writeString(
        folder.resolve("keys"),
        "\uFEFF# class\r\nssh-ed25519 oops cy\r\n"
            + (PublicKeyEntry.toString(key.getPublic()) + "\tgrace\r\n")
            + ("from=\"10.0.0.1\" " + PublicKeyEntry.toString(restricted.getPublic()) + " dee"));
    Student early = connect("grace");
    assertThat(early.logIn(Student.newKey(), classroom.code())).isFalse();
    assertThat(connect("dee").logIn(restricted)).isFalse();
    Student grace = connect("anything");
    assertThat(grace.logIn(key)).isTrue();
    grace.play().await("grace/stars=0");
    assertThat(log)
        .filteredOn(line -> line.contains("is skipped"))
        .hasSize(2)
        .first()
        .asString()
        .contains("line 2");
  }

  @Test
  void aResetKeepsProgressAndARemovalFreesTheName() throws Exception {
    Student ada = joined("ada").play().type("w").await("stars=3");
    String code = classroom.reset("ada");
    ada.await(RESTORED + "Your instructor has reset");
    Student back = connect("ada");
    assertThat(back.logIn(Student.newKey(), code)).isTrue();
    back.play().await("ada/stars=3");
    Student lingering = joined("cy");
    classroom.remove("cy");
    assertThat(lingering.play().await("has reset or removed").shown()).doesNotContain("stars");
    classroom.remove("ada");
    joined("ada").play().await("ada/stars=0");
    assertThatThrownBy(() -> classroom.remove("adda")).hasMessageContaining("did you mean ada?");
  }

  @Test
  void theHostKeyIsPrivateAndNeverSilentlyReplaced() throws Exception {
    Path file = folder.resolve("class/host_key");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
    Files.writeString(file, "damaged");
    assertThatThrownBy(() -> HostKey.of(classroom, log::add)).hasMessageContaining("left as it is");
    assertThat(file).hasContent("damaged");
    Files.delete(file);
    HostKey.of(classroom, log::add);
    assertThat(log).singleElement().asString().contains("new host key", server.fingerprint());
  }
}
