package gridsweep.ssh;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.KeyPair;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ReconnectTest extends ServerFixture {
  private Student window(KeyPair key) throws Exception {
    Student student = connect("ada");
    assertThat(student.logIn(key, classroom.code())).isTrue();
    return student.play();
  }

  @Test
  void aLineThatIsHalfTypedIsStillThere() throws Exception {
    KeyPair key = Student.newKey();
    window(key).type(":corr").awaitOnScreen("corr").close();
    window(key).await("\033[?1049h").await("corr").type("idor\r").await("states=");
    assertThat(log).anyMatch(line -> line.contains("ada came back"));
  }

  @Test
  void aWindowIsKeptOnlyForAWhile() throws Exception {
    reconnect = Duration.ofMillis(1);
    restart();
    KeyPair key = Student.newKey();
    window(key).type(":corridor\r").await("states=").close();
    awaitLog("did not come back");
    assertThat(window(key).await("ada/").shown()).doesNotContain("states=");
  }

  @Test
  void aFullServerGivesADetachedPlaceAway() throws Exception {
    players = 1;
    restart();
    window(Student.newKey()).await("ada/").close();
    awaitLog("connection was lost");
    joined("bo").play().await("bo/");
    awaitLog("needed the place");
  }
}
