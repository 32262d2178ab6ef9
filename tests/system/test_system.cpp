#include "system/test_system.h"

#include <bit>
#include <fstream>

#ifdef _WIN32
#include <windows.h>
#else
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace test_system {

namespace fs = std::filesystem;

bool tellsCasesApart(const fs::path& folder) {
    std::ofstream(folder / "case").close();
    const bool tells = !fs::exists(folder / "CASE");
    fs::remove(folder / "case");
    return tells;
}

#ifdef _WIN32

bool makeLink(const fs::path& target, const fs::path& link) {
    const DWORD kind = fs::is_directory(link.parent_path() / target) ? SYMBOLIC_LINK_FLAG_DIRECTORY : 0;
    // Wine says that it has made one.
    return CreateSymbolicLinkW(link.c_str(), fs::path(target).make_preferred().c_str(),
                               kind | SYMBOLIC_LINK_FLAG_ALLOW_UNPRIVILEGED_CREATE) &&
           GetFileAttributesW(link.c_str()) != INVALID_FILE_ATTRIBUTES;
}

bool makePipe(const fs::path&) {
    return false;
}

bool isRunning(int process) {
    HANDLE handle = OpenProcess(SYNCHRONIZE, false, process);
    const bool runs = handle && WaitForSingleObject(handle, 0) == WAIT_TIMEOUT;
    CloseHandle(handle);
    return runs;
}

SmallDisk::SmallDisk(uint64_t) {}
SmallDisk::~SmallDisk() = default;

HeldFile::HeldFile(const fs::path& path, Keeps keeps)
    : m_handle(reinterpret_cast<intptr_t>(CreateFileW(path.c_str(), GENERIC_READ,
                                                      FILE_SHARE_READ | (keeps == Keeps::All ? 0 : FILE_SHARE_WRITE),
                                                      nullptr, OPEN_EXISTING, 0, nullptr))) {
    if (keeps == Keeps::SecondByte)
        LockFile(std::bit_cast<HANDLE>(m_handle), 1, 0, 1, 0);
}

HeldFile::~HeldFile() {
    CloseHandle(std::bit_cast<HANDLE>(m_handle));
}

#else

bool makeLink(const fs::path& target, const fs::path& link) {
    fs::create_symlink(target, link);
    return true;
}

bool makePipe(const fs::path& path) {
    return mkfifo(path.c_str(), 0600) == 0;
}

bool isRunning(int process) {
    // One that has ended can be signalled until its parent has heard of it.
    std::string status;
    std::getline(std::ifstream("/proc/" + std::to_string(process) + "/stat"), status);
    return kill(process, 0) == 0 && status.find(") Z") == std::string::npos;
}

SmallDisk::SmallDisk(uint64_t bytes) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    m_before = limit.rlim_cur;
    limit.rlim_cur = bytes;
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

SmallDisk::~SmallDisk() {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = m_before;
    setrlimit(RLIMIT_FSIZE, &limit);
}

HeldFile::HeldFile(const fs::path& path, Keeps) : m_handle(open(path.c_str(), O_RDONLY)) {}

HeldFile::~HeldFile() {
    close(m_handle);
}

#endif

} // namespace test_system
