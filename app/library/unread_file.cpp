#include "unread_file.h"

#include "files/io/storage.h"
#include "text/messages.h"

#include <QFileInfo>

namespace baize {

bool putAsideIfDamaged(const QString &path, const Error &error, const Reporter &report)
{
    const auto aside = error.code == Error::Code::BadInput ? setAside(path) : tl::unexpected(error);
    const Phrase phrase
        = aside ? PHRASE("Saves", "Could not read {0}. It was kept as {1}.")
                : PHRASE("Saves", "Could not read {0}. It was left as it is, and nothing will be saved over it.");
    report(phrase.with(inWords(error), QFileInfo(aside.value_or(path)).fileName().toStdString()));
    return aside.has_value();
}

} // namespace baize
