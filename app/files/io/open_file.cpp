#include "open_file.h"

#include <unistd.h>

namespace baize {

void expectSuccess(bool succeeded)
{
    if (!succeeded)
        throw std::system_error(errno, std::generic_category());
}

OpenFile openFile(const std::filesystem::path &path, const char *mode)
{
    OpenFile file(std::fopen(path.c_str(), mode), &std::fclose);
    expectSuccess(file != nullptr);
    return file;
}

void writeTo(const OpenFile &file, std::string_view bytes)
{
    expectSuccess(bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size());
}

std::string readFrom(const OpenFile &file, std::size_t start, std::size_t count)
{
    std::string bytes(count, '\0');
    const ssize_t read = pread(fileno(file.get()), bytes.data(), count, static_cast<off_t>(start));
    expectSuccess(read >= 0);
    if (std::cmp_less(read, count))
        throw std::system_error(std::make_error_code(std::errc::io_error));
    return bytes;
}

tl::unexpected<Error> failureToWrite(const FilePath &path, const Message &cause)
{
    return fail(Error::Code::CannotWrite, PHRASE("Files", "{0} could not be written: {1}").with(path.shown(), cause));
}

tl::unexpected<Error> failureToWrite(const FilePath &path, const std::system_error &error)
{
    return failureToWrite(path, Message::verbatim(error.code().message()));
}

} // namespace baize
