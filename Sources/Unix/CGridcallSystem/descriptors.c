#include "platform.h"

#include <poll.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <termios.h>

int sys_open(const char *path, bool waits) {
  return (int)ATTEMPT(open(path, O_RDONLY | O_CLOEXEC | (waits ? 0 : O_NONBLOCK)));
}

void sys_close(int descriptor) {
  if (descriptor >= 0) close(descriptor);
}

int64_t sys_file_size(int descriptor) {
  struct stat status;
  return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : -1;
}

long sys_read(int descriptor, void *bytes, size_t count) { return ATTEMPT(read(descriptor, bytes, count)); }

long sys_read_at(int descriptor, void *bytes, size_t count, int64_t offset) {
  return ATTEMPT(pread(descriptor, bytes, count, offset));
}

long sys_write(int descriptor, const void *bytes, size_t count) { return ATTEMPT(write(descriptor, bytes, count)); }

int sys_write_all(int descriptor, const void *bytes, size_t count) {
  for (size_t done = 0; done < count;) {
    long written = sys_write(descriptor, (const char *)bytes + done, count - done);
    if (written == -EAGAIN) {
      sys_wait(NULL, 0, descriptor, -1);
    } else if (written < 0) {
      return (int)written;
    } else {
      done += (size_t)written;
    }
  }
  return 0;
}

void sys_pipe(int ends[2]) {
  if (pipe(ends) != 0) ends[0] = ends[1] = -1;
  for (int end = 0; end < 2; end++) fcntl(ends[end], F_SETFD, FD_CLOEXEC);
}

void sys_never_block(int descriptor) { fcntl(descriptor, F_SETFL, O_NONBLOCK); }

#ifdef USES_LINUX
bool sys_wait(const int *readable, size_t count, int writable, int milliseconds) {
  struct pollfd watched[count + 1];
  for (size_t index = 0; index < count; index++) watched[index] = (struct pollfd){readable[index], POLLIN, 0};
  watched[count] = (struct pollfd){writable, POLLOUT, 0};
  poll(watched, count + 1, milliseconds);
  return (watched[0].revents & (POLLHUP | POLLERR | POLLNVAL)) == 0;
}
#else
static int watch(int descriptor, fd_set *set, int highest) {
  if (descriptor < 0 || descriptor >= FD_SETSIZE) return highest;
  FD_SET(descriptor, set);
  return descriptor > highest ? descriptor : highest;
}

// Apple's poll does not take /dev/tty.
bool sys_wait(const int *readable, size_t count, int writable, int milliseconds) {
  fd_set reads, writes;
  FD_ZERO(&reads);
  FD_ZERO(&writes);
  int highest = watch(writable, &writes, -1);
  for (size_t index = 0; index < count; index++) highest = watch(readable[index], &reads, highest);
  struct timeval limit = {milliseconds / 1000, milliseconds % 1000 * 1000};
  select(highest + 1, &reads, &writes, NULL, milliseconds < 0 ? NULL : &limit);

  struct termios modes;
  return count == 0 || tcgetattr(readable[0], &modes) == 0;
}
#endif
