/** What the lab shows, as files for reports and slides. */
@NullMarked
package gridsweep.app.export;

import org.jspecify.annotations.NullMarked;
