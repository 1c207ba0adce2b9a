#include "commands.h"

namespace baize::ui {

Commands::Commands(std::function<Command::Scope()> scopeNow)
    : m_scopeNow(std::move(scopeNow))
{
}

void Commands::addTopic(const QString &topic, const QString &mouse, Command::Scope scope)
{
    m_topics.push_back({topic, mouse, scope});
}

void Commands::keep(Command::Info info, Command::Work work, std::optional<Command::Scope> scope)
{
    Topic &topic = m_topics.at(m_topics.size() - 1);
    auto *command = new Command(std::move(info), scope.value_or(topic.scope), std::move(work), this);
    m_all.push_back(command);
    if (!command->info().brief.isEmpty())
        topic.listed.push_back(command);
}

Command *Commands::named(const QString &name) const
{
    const auto found = std::ranges::find(m_all, name, &Command::name);
    return found == m_all.end() ? nullptr : *found;
}

QVariantList Commands::overPages() const
{
    QVariantList commands;
    for (Command *command : m_all) {
        if (command->info().reach != Command::Reach::Table)
            commands << QVariant::fromValue(command);
    }
    return commands;
}

QString Commands::keyNames(const QStringList &names) const
{
    QStringList keys;
    for (const QString &name : names) {
        if (const Command *command = named(name))
            keys << command->keyName();
    }
    return keys.join(u' ');
}

const Command *Commands::commandFor(QKeyCombination keys) const
{
    for (const Command::Scope scope : {m_scopeNow(), Command::Scope::Anywhere}) {
        for (const Command *command : m_all) {
            if (command->scope() == scope && command->info().keys.contains(keys))
                return command;
        }
    }
    return nullptr;
}

bool Commands::press(int key, int modifiers, bool isRepeat)
{
    const auto held = Qt::KeyboardModifiers::fromInt(modifiers) & (Qt::ShiftModifier | Qt::ControlModifier);
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    const Command *command = commandFor(held | Qt::Key(key));
    // Shift only makes a step finer, as Ctrl does too for an arrow.
    if (!command)
        command = commandFor((held & (isArrow ? Qt::NoModifier : Qt::ControlModifier)) | Qt::Key(key));

    // A held Space or Enter must not play the next shot, or make the next choice, too.
    const bool isStuckDown = isRepeat && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter);
    if (command && !isStuckDown)
        command->run(!held.testFlag(Qt::ShiftModifier) ? 0 : held.testFlag(Qt::ControlModifier) ? 2 : 1);
    return command != nullptr;
}

/// Neighbours with the same brief share it: "W A S D move the dot; X centre it".
QString Commands::keysOf(const Topic &topic)
{
    QStringList parts;
    QStringList keys;
    for (std::size_t index = 0; index < topic.listed.size(); ++index) {
        const QString &brief = topic.listed[index]->info().brief;
        keys << topic.listed[index]->keyName();
        if (index + 1 == topic.listed.size() || topic.listed[index + 1]->info().brief != brief)
            parts << tr("%1 %2", "keys, and what they do").arg(std::exchange(keys, {}).join(u' '), brief);
    }
    return parts.join(tr("; "));
}

QVariantList Commands::help() const
{
    QVariantList rows;
    for (const Topic &topic : m_topics)
        rows << QVariantMap{{"topic", topic.title}, {"mouse", topic.mouse}, {"keys", keysOf(topic)}};
    return rows;
}

} // namespace baize::ui
