package dev.specgate.engine.git;

import java.io.IOException;

/** Something that git should have supplied is not to be had. The message is for the user. */
final class Unavailable extends IOException {
  Unavailable(String reason) {
    super(reason);
  }
}
