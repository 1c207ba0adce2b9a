#pragma once

#include <sys/resource.h>

#include <csignal>

namespace baize::test {

/// While it lasts, this process and those that it starts can make no file longer than `room` bytes.
class FullDisk {
public:
    explicit FullDisk(rlim_t room = 0)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit full{room, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }

    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }
    FullDisk(const FullDisk &) = delete;
    FullDisk &operator=(const FullDisk &) = delete;

private:
    rlimit m_usual{};
};

} // namespace baize::test
