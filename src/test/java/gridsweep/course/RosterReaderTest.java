package gridsweep.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RosterReaderTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,name\n007,Ada Byron\n",
        "Spring term\n\nName;ID\nAda Byron;007\n\n",
        "Student,ID,SIS User ID,Section\n    Points Possible,,,\nAda Byron,007,x,A\nAda Byron,007,x,B",
        "First name,Surname,ID number,Email address\nAda,Byron,007,a@example.edu",
        "Last Name\tFirst Name\tUsername\tStudent ID\nByron\tAda\tab\t007",
        "id,name,hw1\n'007,Ada Byron,100"
      })
  void readsWhatPlatformsExport(String text) {
    assertThat(RosterReader.read(text, "roster.csv")).isEqualTo(Map.of("007", "Ada Byron"));
  }

  @Test
  void namesWhatIsWrong() {
    assertThatThrownBy(() -> RosterReader.read("id,name\n1,Ada\n1,Bo", "r.csv"))
        .hasMessageContaining("line 3")
        .hasMessageContaining("already that of Ada");
    assertThatThrownBy(() -> RosterReader.read("id,name\n,Ada", "r.csv"))
        .hasMessageContaining("line 2");
    assertThatThrownBy(() -> RosterReader.read("1,Ada", "r.csv"))
        .hasMessageContaining("id and name");
  }
}
