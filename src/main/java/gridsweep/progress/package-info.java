/** What players have earned, kept in SQLite: one player's at home, a whole class's on a server. */
@NullMarked
package gridsweep.progress;

import org.jspecify.annotations.NullMarked;
