package dev.specgate.reporter.folder;

import dev.specgate.engine.Fault;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Words;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** A report as CI servers read test results: one test case for each capture. */
final class JUnitXml {
  /** {@code verdict} is the element that marks a case that did not pass. */
  private record Case(String name, @Nullable String verdict, String message, List<String> lines) {}

  private JUnitXml() {}

  static String of(Report report) {
    List<Case> cases = new ArrayList<>();
    ScreenResult.Problem stop = report.result().error();
    if (stop != null) {
      cases.add(error("run", stop));
    }
    report.result().screens().forEach(screen -> cases.add(of(screen)));
    if (report.run().shard().index() == 1) {
      for (String name : report.run().scope().skipped()) {
        cases.add(new Case(name, "skipped", "No changed file reaches it.", List.of()));
      }
    }
    String project = report.run().origin().project();
    try {
      return write(project.isEmpty() ? "specgate" : "specgate." + project, cases);
    } catch (XMLStreamException e) {
      throw Fault.unexpected(e);
    }
  }

  private static Case of(ScreenResult screen) {
    if (screen.error() != null) {
      return error(screen.name(), screen.error());
    }
    List<String> lines = new ArrayList<>();
    for (ScreenResult.Mismatch field : screen.mismatch()) {
      lines.add("Another environment: " + field.field() + " " + field.want() + " → " + field.got());
    }
    for (Finding finding : screen.findings()) {
      lines.add(
          finding.severity()
              + " "
              + finding.key()
              + " "
              + Words.difference(finding)
              + (finding.source() == null ? "" : " at " + Words.source(finding.source())));
    }
    String verdict =
        switch (screen.outcome()) {
          case CLEAN -> null;
          case NEUTRAL -> "skipped";
          case DRIFT, ERROR -> "failure";
        };
    return new Case(screen.name(), verdict, lines.isEmpty() ? "" : lines.getFirst(), lines);
  }

  private static Case error(String name, ScreenResult.Problem problem) {
    return new Case(name, "error", Words.blame(problem.kind()), problem.message().lines().toList());
  }

  private static String write(String suite, List<Case> cases) throws XMLStreamException {
    StringWriter text = new StringWriter();
    XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
    xml.writeStartDocument("UTF-8", "1.0");
    xml.writeCharacters("\n");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", Plain.line(suite));
    xml.writeAttribute("tests", String.valueOf(cases.size()));
    xml.writeAttribute("failures", count(cases, "failure"));
    xml.writeAttribute("errors", count(cases, "error"));
    xml.writeAttribute("skipped", count(cases, "skipped"));
    for (Case one : cases) {
      xml.writeCharacters("\n  ");
      xml.writeStartElement("testcase");
      xml.writeAttribute("classname", Plain.line(suite));
      xml.writeAttribute("name", Plain.line(one.name()));
      if (one.verdict() != null) {
        xml.writeStartElement(one.verdict());
        xml.writeAttribute("message", Plain.line(one.message()));
        xml.writeCharacters(
            one.lines().stream().map(Plain::line).collect(Collectors.joining("\n")));
        xml.writeEndElement();
      }
      xml.writeEndElement();
    }
    xml.writeCharacters("\n");
    xml.writeEndDocument();
    xml.close();
    return text + "\n";
  }

  private static String count(List<Case> cases, String verdict) {
    return String.valueOf(cases.stream().filter(one -> verdict.equals(one.verdict())).count());
  }
}
