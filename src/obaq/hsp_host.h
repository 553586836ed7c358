// Exports that only obaq.as calls. They are no part of the API, and change together with that file.
#ifndef OBAQ_HSP_HOST_H
#define OBAQ_HSP_HOST_H

#include <hazumi/obaq.h>

// `host` is HSP's HSPEXINFO, through which these read what no HSP command tells.
OBAQ_COMMAND obaq_hspprobe(void *host, int mark);
OBAQ_COMMAND obaq_hspwindow(void *host, int window, int *width, int *height, int *copy_width,
                            int *copy_height);
OBAQ_COMMAND obaq_hspdraw(void *host, int mode, int safe_window, int *top_window, int *size);

#endif
