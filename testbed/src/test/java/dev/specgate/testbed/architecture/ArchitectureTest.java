package dev.specgate.testbed.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.GeneralCodingRules;
import dev.specgate.testbed.harness.Sources;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .importPaths(
              Stream.of("engine", "probe", "figma", "reporter", "github-action", "cli")
                  .map(module -> Sources.path(module + "/target/classes/dev/specgate"))
                  .toList());

  @Test
  void modulesImportOnlyWhatLiesBelowThem() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .ensureAllClassesAreContainedInArchitecture()
        .layer("engine")
        .definedBy("dev.specgate.engine..")
        .layer("probe")
        .definedBy("dev.specgate.probe..")
        .layer("figma")
        .definedBy("dev.specgate.figma..")
        .layer("reporter")
        .definedBy("dev.specgate.reporter..")
        .layer("action")
        .definedBy("dev.specgate.actions..")
        .layer("cli")
        .definedBy("dev.specgate.cli..")
        .whereLayer("engine")
        .mayNotAccessAnyLayer()
        .whereLayer("probe")
        .mayOnlyAccessLayers("engine")
        .whereLayer("figma")
        .mayOnlyAccessLayers("engine")
        .whereLayer("reporter")
        .mayOnlyAccessLayers("engine")
        .whereLayer("action")
        .mayOnlyAccessLayers("reporter", "engine")
        .check(PRODUCT);
  }

  @ParameterizedTest(name = "{0} stays in {1}")
  @CsvSource({
    "com.microsoft.playwright, probe",
    "org.eclipse.jgit, engine",
    "org.kohsuke.github, reporter",
    "picocli, cli",
    "io.modelcontextprotocol, cli"
  })
  void eachLibraryStaysInItsModule(String library, String module) {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.specgate." + module + "..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library + "..")
        .check(PRODUCT);
  }

  @Test
  void theEngineOpensNoConnection() {
    noClasses()
        .that()
        .resideInAPackage("dev.specgate.engine..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "(okhttp3|java\\.net\\.http|com\\.sun\\.net)\\..*|java\\.net\\..*(Socket|Connection)")
        .check(PRODUCT);
  }

  @Test
  void onlyMainTouchesTheProcess() {
    noClasses()
        .that()
        .doNotHaveFullyQualifiedName("dev.specgate.cli.Main")
        .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
        .orShould()
        .callMethod(System.class, "getenv")
        .orShould()
        .callMethod(System.class, "getenv", String.class)
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .check(PRODUCT);
  }

  @Test
  void everyPackageIsNullMarked() {
    assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
        .allMatch(each -> each.isAnnotatedWith(NullMarked.class));
  }
}
