#include "pseudo_language.h"

#include "support/fixtures.h"

#include <QRegularExpression>

namespace baize::test {
namespace {

/// Cyrillic for Latin, but for placeholders, XML entities and file patterns.
QString disguised(const QString &english)
{
    static const QRegularExpression piece(R"(%L?[n\d]|\{[^}]*\}|&\w+;|([a-zA-Z]))");
    QString text = english;
    for (const QRegularExpressionMatch &match : piece.globalMatch(english)) {
        if (const QString letter = match.captured(1); !letter.isEmpty()) {
            const char16_t code = letter.front().unicode();
            text[match.capturedStart()] = QChar(code >= u'a' ? u'а' + (code - u'a') : u'А' + (code - u'A'));
        }
    }
    return text;
}

QString filledIn(const QString &blank)
{
    static const QRegularExpression message(R"(<source>([^<]*)</source>(.*?)<translation.*?</translation>)",
                                            QRegularExpression::DotMatchesEverythingOption);
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : message.globalMatch(blank)) {
        QString text = disguised(match.captured(1));
        if (match.captured().contains("<numerusform>"))
            text = ("<numerusform>" + text + "</numerusform>").repeated(2);
        filled += blank.mid(done, match.capturedEnd(2) - done) + "<translation>" + text + "</translation>";
        done = match.capturedEnd();
    }
    return filled + blank.mid(done);
}

/// A warning fails too, since it may mean that a text is filed where the game will not look for it.
void runTool(const QString &program, const QStringList &arguments)
{
    if (const Finished run = runProgram(program, arguments); run.status != 0 || !run.err.empty())
        throw std::runtime_error(program.toStdString() + " failed: " + run.err);
}

} // namespace

PseudoLanguage::PseudoLanguage()
{
    const QString source = m_folder.filePath("baize_eo.ts");
    runTool(BAIZE_SOURCE_DIR "/assets/translations/extract", {source});
    writeAll(source, filledIn(QString::fromUtf8(readAll(source))).toUtf8());
    runTool(BAIZE_LRELEASE, {source});
    m_translations.emplace(QLocale(QLocale::Esperanto), QStringList{m_folder.path()});
}

QStringList PseudoLanguage::escapesAmong(const QSet<QString> &texts)
{
    static const QRegularExpression notWords(
        R"((:|(?<!\w))/\S+|\b(m/s|rad/s|cm|mph|rpm|kg|kN|ft|lbf|ms|(?<=\d )in|Ctrl|Esc|Space|Enter|Del|PgUp|PgDown|Home|End)\b)");
    static const QRegularExpression word("[a-zA-Z]{2}");
    QStringList data;
    for (const ModelInfo &model : catalog().models())
        data << QString::fromStdString(model.source) << QString::fromStdString(model.id);
    std::ranges::sort(data, std::greater(), [](const QString &text) { return text.size(); });

    QStringList escapes;
    for (const QString &text : texts) {
        QString rest = text;
        for (const QString &each : data)
            rest.remove(each);
        if (rest.remove(notWords).contains(word))
            escapes << text;
    }
    escapes.sort();
    return escapes;
}

} // namespace baize::test
