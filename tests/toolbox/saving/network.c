/* Preloaded, it makes a local disk refuse what network disks do. Each macro adds a refusal:

   DATASYNC, SYNC  the error of fdatasync, and of fsync
   LOCKS           the error of every flock
   TAKEN           the error of a flock that someone else has
   NFS             a lock needs the matching access, as fcntl's do
   OTHERS          a file that is there cannot be opened for writing */

#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#define REFUSE(error) return errno = (error), -1

#ifdef DATASYNC
int fdatasync(int descriptor) {
  (void)descriptor;
  REFUSE(DATASYNC);
}
#endif

#ifdef SYNC
/* Folders are left alone, so that only a file's sync can fail. */
int fsync(int descriptor) {
  struct stat found;
  if (fstat(descriptor, &found) == 0 && S_ISREG(found.st_mode)) REFUSE(SYNC);
  return syscall(SYS_fsync, descriptor);
}
#endif

int flock(int descriptor, int operation) {
#ifdef LOCKS
  REFUSE(LOCKS);
#endif
#ifdef NFS
  int access = fcntl(descriptor, F_GETFL) & O_ACCMODE;
  if (operation & LOCK_EX && access == O_RDONLY) REFUSE(EBADF);
  if (operation & LOCK_SH && access == O_WRONLY) REFUSE(EBADF);
#endif
  int status = syscall(SYS_flock, descriptor, operation);
#ifdef TAKEN
  if (status < 0 && errno == EWOULDBLOCK) REFUSE(TAKEN);
#endif
  return status;
}

#ifdef OTHERS
int open64(const char *path, int flags, ...) {
  if ((flags & O_ACCMODE) != O_RDONLY && !(flags & O_CREAT)) REFUSE(EACCES);
  va_list rest;
  va_start(rest, flags);
  mode_t mode = flags & O_CREAT ? va_arg(rest, mode_t) : 0;
  va_end(rest);
  return syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}
#endif
