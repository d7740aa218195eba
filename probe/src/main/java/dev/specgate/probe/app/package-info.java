/** The servers behind the screens: static folders, and commands that start an app. */
@NullMarked
package dev.specgate.probe.app;

import org.jspecify.annotations.NullMarked;
