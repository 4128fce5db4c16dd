/// Has malloc keep a few megabytes that were freed, instead of handing them back to the kernel at once.
void keep_freed_memory(void);
