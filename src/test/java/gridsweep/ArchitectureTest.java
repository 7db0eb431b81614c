package gridsweep;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("/test/"))
          .importPackages("gridsweep");

  /** What each package stands on. It may also use whatever those stand on. */
  private static final Map<String, Set<String>> STANDS_ON =
      Map.ofEntries(
          Map.entry("solver", Set.of()),
          Map.entry("text", Set.of()),
          Map.entry("command", Set.of("table")),
          Map.entry("io", Set.of("text")),
          Map.entry("table", Set.of("io")),
          Map.entry("formula", Set.of("command")),
          Map.entry("world", Set.of("solver", "formula")),
          Map.entry("check", Set.of("world", "command")),
          Map.entry("lab", Set.of("world", "command")),
          Map.entry("feature", Set.of("lab", "check")),
          Map.entry("progress", Set.of("lab")),
          Map.entry("widget", Set.of("feature", "view")),
          Map.entry("lesson", Set.of("progress", "widget")),
          Map.entry("view", Set.of("world", "command")),
          Map.entry("course", Set.of("lesson", "check")),
          Map.entry("app", Set.of("view", "course")),
          Map.entry("terminal", Set.of("app")),
          Map.entry("ssh", Set.of("terminal")),
          Map.entry("cli", Set.of("ssh", "check")));

  @Test
  void everyPackageHasItsPlace() {
    assertThat(PRODUCT.stream().map(ArchitectureTest::layerOf).distinct())
        .isSubsetOf(STANDS_ON.keySet());
  }

  @Test
  void packagesDependOneWay() {
    for (String name : STANDS_ON.keySet()) {
      Set<String> forbidden = new HashSet<>(STANDS_ON.keySet());
      forbidden.removeAll(reachedFrom(name));
      noClasses()
          .that(inLayers(Set.of(name)))
          .should()
          .dependOnClassesThat(inLayers(forbidden))
          .allowEmptyShould(true)
          .check(PRODUCT);
    }
  }

  @Test
  void thePartsOfTheLabAndOfTheAppFormNoCycle() {
    slices()
        .matching("gridsweep.(**)")
        .that(
            DescribedPredicate.describe(
                "are in the lab, its features, lessons, the view or the app",
                slice -> slice.getNamePart(1).matches("(lab|feature|lesson|app|view)\\b.*")))
        .should()
        .beFreeOfCycles()
        .check(PRODUCT);
  }

  @Test
  void noTwoClassesShareASimpleName() {
    assertThat(
            PRODUCT.stream()
                .filter(type -> !type.isAnonymousClass())
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
  }

  @Test
  void theSolverNeedsOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage(pattern("solver"))
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(pattern("solver"), "java..", "org.jspecify..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheSolverUsesItsInternals() {
    noClasses()
        .that()
        .resideOutsideOfPackage(pattern("solver"))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(pattern("solver.exact"))
        .check(PRODUCT);
  }

  @Test
  void nothingIsStaticAndMutable() {
    fields()
        .that()
        .areStatic()
        .and()
        .doNotHaveModifier(JavaModifier.SYNTHETIC)
        .should()
        .beFinal()
        .andShould()
        .notHaveRawType(
            DescribedPredicate.<JavaClass>describe(
                "a mutable container",
                type ->
                    type.getPackageName().equals("java.util.concurrent.atomic")
                        || type.getName().matches("java\\.util\\..*(Hash|Tree|Array|Random).*")))
        .check(PRODUCT);
  }

  @Test
  void onlyTheCommandLineTouchesTheProcess() {
    Set<String> members = Set.of("in", "out", "err", "console", "getenv", "exit");
    noClasses()
        .that()
        .resideOutsideOfPackage(pattern("cli"))
        .should()
        .accessTargetWhere(
            DescribedPredicate.<JavaAccess<?>>describe(
                "the process's streams or environment",
                access ->
                    access.getTargetOwner().isEquivalentTo(System.class)
                        && members.contains(access.getName())))
        .check(PRODUCT);
  }

  /** A feature's screen lives in the feature's folder, but belongs to the app's layer. */
  private static String layerOf(JavaClass type) {
    if (type.getPackageName().endsWith(".widget")) {
      return "widget";
    }
    String name = type.getPackageName();
    return !name.startsWith("gridsweep.")
        ? ""
        : name.endsWith(".ui") ? "app" : name.split("\\.")[1];
  }

  private static DescribedPredicate<JavaClass> inLayers(Set<String> layers) {
    return DescribedPredicate.describe("are in " + layers, type -> layers.contains(layerOf(type)));
  }

  private static Set<String> reachedFrom(String name) {
    Set<String> reached = new HashSet<>(Arrays.asList(name));
    STANDS_ON.get(name).forEach(below -> reached.addAll(reachedFrom(below)));
    return reached;
  }

  private static String pattern(String name) {
    return "gridsweep." + name + "..";
  }
}
