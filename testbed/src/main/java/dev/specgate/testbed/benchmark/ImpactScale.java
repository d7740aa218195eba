package dev.specgate.testbed.benchmark;

import dev.specgate.engine.Fault;
import dev.specgate.testbed.sites.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times {@code impact} on generated repositories, with a change that needs the whole graph. */
@Command(name = "impact-scale", description = "Times impact on 1,000 to 100,000 generated files.")
final class ImpactScale implements Callable<Integer> {
  private static final int FILES_A_SCREEN = 100;
  private static final double LIMIT_SECONDS = 2;

  @Option(names = "--files", split = ",", defaultValue = "1000,10000,100000")
  List<Integer> sizes = List.of();

  @Option(names = "--rounds", defaultValue = "5")
  int rounds;

  @Override
  public Integer call() throws IOException {
    Table table = new Table("Files", "Screens", "impact (s)", "--version (s)", "More (s)");
    Map<Integer, Double> times = new HashMap<>();
    boolean met = true;
    for (int size : sizes) {
      Workspace workspace = generate(size);
      String selected = workspace.specgate("impact").orFail().out();
      if (!selected.startsWith("1 of ")) {
        throw Fault.infrastructure("Expected one screen, but impact said:\n" + selected);
      }
      double impact = median(workspace, "impact");
      double version = median(workspace, "--version");
      times.put(size, impact);
      met &= size > 10_000 || impact - version < LIMIT_SECONDS;
      met &= impact <= 10 * times.getOrDefault(size / 10, impact);
      table.add(
          size,
          size / FILES_A_SCREEN,
          Table.decimal(impact),
          Table.decimal(version),
          Table.decimal(impact - version));
    }
    table.print();
    return met ? 0 : 1;
  }

  private double median(Workspace workspace, String argument) throws IOException {
    double[] seconds = new double[rounds];
    for (int round = 0; round < rounds; round++) {
      seconds[round] = workspace.specgate(argument).orFail().seconds();
    }
    Arrays.sort(seconds);
    return seconds[rounds / 2];
  }

  /** Each screen has a page and 99 components of 2.5 KB, each with up to five imports. */
  private static Workspace generate(int size) throws IOException {
    Workspace workspace = Workspace.create("impact/" + size);
    Path root = workspace.root();
    Random random = new Random(size);
    var config = Workspace.config(Map.of());
    config.putObject("app").put("url", "http://localhost:5173");
    for (int screen = 0; screen < size / FILES_A_SCREEN; screen++) {
      String page = "src/pages/p" + screen;
      config.withObject("screens").putObject("p" + screen).putArray("sources").add(page + "/**");
      Folders.write(
          root.resolve(page + "/page.tsx"), "import C from '@/parts/p" + screen + "/c1';\n");
      for (int part = 1; part < FILES_A_SCREEN; part++) {
        StringBuilder code = new StringBuilder("import React from 'react';\n");
        for (int i = 0; i < 4 && part + 1 < FILES_A_SCREEN; i++) {
          int other = part + 1 + (i == 0 ? 0 : random.nextInt(FILES_A_SCREEN - part - 1));
          code.append("import { C as C%d } from './c%d';\n".formatted(i, other));
        }
        code.append(
            "// A row.\nexport const C = ({ a }: Props) => <li className=\"row\">{`${a.n / 2} left`}</li>;\n"
                .repeat(26));
        Folders.write(
            root.resolve("src/parts/p%d/c%d.tsx".formatted(screen, part)), code.toString());
      }
    }
    Folders.write(
        root.resolve("tsconfig.json"),
        "{ \"compilerOptions\": { \"paths\": { \"@/*\": [\"./src/*\"] } } }");
    workspace.save(config);
    workspace.git("config", "gc.auto", "0");
    workspace.commit("Generate the app");
    Folders.write(root.resolve("src/parts/p0/c99.tsx"), "export const C = 1;\n");
    return workspace;
  }
}
