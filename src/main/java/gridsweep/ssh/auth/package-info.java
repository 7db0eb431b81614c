/** Who may log in, by SSH key or at the prompts. */
@NullMarked
package gridsweep.ssh.auth;

import org.jspecify.annotations.NullMarked;
