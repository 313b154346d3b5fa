/* Ends an input that takes too long, and shows the loop that it is in.
 *
 * One stack would point at whatever the loop happened to be calling. So many are sampled, and the finding has
 * the frames that all of them share. */
#pragma once

/* From now on, this much CPU time is a finding. 0 lifts the limit. */
void hang_after(int milliseconds);
