#include "platform.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>

static int fill(int descriptor, const void *bytes, size_t count, const struct stat *model) {
  if (model != NULL) {
    // Only root may give a file away, and the mode must not be cut by the umask.
    if (fchown(descriptor, model->st_uid, model->st_gid) != 0) errno = 0;
    fchmod(descriptor, model->st_mode & 07777);
  }
  int result = sys_write_all(descriptor, bytes, count);
  return result != 0 ? result : (int)ATTEMPT(fsync(descriptor));
}

static int publish(const char *draft, const char *path, bool replaces) {
  // Unlike a rename, a link fails if the name was taken meanwhile. Some file systems have no links.
  if (!replaces && link(draft, path) == 0) return 0;
  if (!replaces && errno == EEXIST) return -EEXIST;
  return (int)ATTEMPT(rename(draft, path));
}

int sys_write_file(const char *path, const char *folder, const void *bytes, size_t count, bool replaces) {
  struct stat existing;
  bool exists = stat(path, &existing) == 0;
  if (!exists && errno != ENOENT) return -errno;
  if (exists && !S_ISREG(existing.st_mode)) return -sys_not_a_plain_file;
  if (exists && !replaces) return -EEXIST;
  // A rename would replace a read-only file all the same, and root may write to any.
  if (exists && ((existing.st_mode & 0222) == 0 || access(path, W_OK) != 0)) return -sys_read_only;

  char draft[sys_path_length];
  if (snprintf(draft, sizeof draft, "%s.gridcall-%d.tmp", folder, (int)getpid()) >= (int)sizeof draft) {
    return -ENAMETOOLONG;
  }
  int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? existing.st_mode & 0777 : 0666);
  // A draft that is in the way is no sign that the file itself exists.
  if (descriptor < 0) return errno == EEXIST ? -EBUSY : -errno;

  int result = fill(descriptor, bytes, count, exists ? &existing : NULL);
  close(descriptor);
  if (result == 0) result = publish(draft, path, replaces);
  unlink(draft);
  return result;
}

void sys_remove_file(const char *path) { unlink(path); }

int sys_lock(int descriptor) { return (int)ATTEMPT(flock(descriptor, LOCK_EX | LOCK_NB)); }

int sys_check_readable(const char *path) { return (int)ATTEMPT(access(path, R_OK)); }

bool sys_can_run(const char *path) { return access(path, X_OK) == 0; }

bool sys_is_special(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

bool sys_real_path(const char *path, char *result) { return realpath(path, result) != NULL; }

bool sys_read_link(const char *path, char *result) {
  long count = readlink(path, result, sys_path_length - 1);
  if (count > 0) result[count] = 0;
  return count > 0;
}

void *sys_open_folder(const char *path, int *code) {
  DIR *folder = opendir(path);
  *code = errno;
  return folder;
}

const char *sys_next_name(void *folder) {
  struct dirent *entry = readdir(folder);
  if (entry == NULL) closedir(folder);
  return entry == NULL ? NULL : entry->d_name;
}

int sys_make_folder(const char *path) { return mkdir(path, 0777) == 0 || errno == EEXIST ? 0 : -errno; }

int sys_make_temporary_folder(char *path) { return mkdtemp(path) ? 0 : -errno; }

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
  (void)status, (void)kind, (void)place;
  remove(path);
  return 0;
}

void sys_remove_folder(const char *path) { nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT); }
