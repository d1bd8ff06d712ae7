/* errno with Linux's numbers, as on the reference, in place of WASI's. */
#ifndef _ERRNO_H
#define _ERRNO_H

#include <mode13h/errno.h>

int *mode13h_errno(void);
#define errno (*mode13h_errno())

#endif
