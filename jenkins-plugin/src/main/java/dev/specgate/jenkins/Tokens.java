package dev.specgate.jenkins;

import com.cloudbees.plugins.credentials.CredentialsProvider;
import com.cloudbees.plugins.credentials.common.StandardCredentials;
import com.cloudbees.plugins.credentials.common.StandardListBoxModel;
import com.cloudbees.plugins.credentials.common.StandardUsernamePasswordCredentials;
import hudson.AbortException;
import hudson.model.Item;
import hudson.model.Queue;
import hudson.model.Run;
import hudson.model.queue.Tasks;
import hudson.security.ACL;
import hudson.util.ListBoxModel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jenkins.model.Jenkins;
import org.jenkinsci.plugins.plaincredentials.StringCredentials;
import org.jspecify.annotations.Nullable;

/** Turns Jenkins credentials into the variables that specgate reads. */
final class Tokens {
  static final String GITHUB = "GITHUB_TOKEN";

  private Tokens() {}

  static Map<String, String> of(SpecgateStep step, Run<?, ?> run) throws AbortException {
    var tokens = new HashMap<String, String>();
    String github = step.getGithubCredentialsId();
    if (github != null) {
      tokens.put(GITHUB, secret(github, run));
    }
    String figma = step.getFigmaCredentialsId();
    if (figma != null) {
      tokens.put("FIGMA_TOKEN", secret(figma, run));
    }
    return tokens;
  }

  private static String secret(String id, Run<?, ?> run) throws AbortException {
    StandardCredentials found =
        CredentialsProvider.findCredentialById(id, StandardCredentials.class, run);
    if (found instanceof StringCredentials text) {
      return text.getSecret().getPlainText().strip();
    }
    // A GitHub App is one of these: its password is a fresh installation token.
    if (found instanceof StandardUsernamePasswordCredentials login) {
      return login.getPassword().getPlainText().strip();
    }
    throw new AbortException(
        "This job has no secret text, GitHub App or username with password whose ID is '%s'. Add it under Manage Jenkins > Credentials."
            .formatted(id));
  }

  static boolean mayChoose(@Nullable Item item) {
    return item == null
        ? Jenkins.get().hasPermission(Jenkins.ADMINISTER)
        : item.hasAnyPermission(Item.EXTENDED_READ, CredentialsProvider.USE_ITEM);
  }

  static ListBoxModel choices(@Nullable Item item, String current) {
    var choices = new StandardListBoxModel();
    choices.includeEmptyValue();
    if (mayChoose(item)) {
      var runsAs = item instanceof Queue.Task task ? Tasks.getAuthenticationOf2(task) : ACL.SYSTEM2;
      choices.includeAs(runsAs, item, StringCredentials.class, List.of());
      choices.includeAs(runsAs, item, StandardUsernamePasswordCredentials.class, List.of());
    }
    return choices.includeCurrentValue(current);
  }
}
