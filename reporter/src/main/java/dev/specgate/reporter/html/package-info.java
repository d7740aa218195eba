/**
 * The report as static files. Jenkins serves them with scripts, inline styles and data URLs barred,
 * so there are none: filters are radio buttons that the style sheet reads.
 */
@NullMarked
package dev.specgate.reporter.html;

import org.jspecify.annotations.NullMarked;
