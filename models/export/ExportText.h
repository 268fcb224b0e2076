#pragma once

#include "acquisition/core/Catalogue.h"

#include <QString>

// Names for other tools. They are English, whatever the user's language.

namespace countertop {

/// With a replacement character for each broken byte, since strict readers refuse a whole file for one.
inline std::string validUtf8(const std::string& text)
{
    return QString::fromStdString(text).toStdString();
}

inline std::string nameAndDescriptionOf(const Counter& counter)
{
    std::string text = counter.name.english();
    for (const std::string& more : {counter.description.english(), counter.caveat.value_or(Phrase()).english()}) {
        if (!more.empty())
            text.append(text.ends_with('.') ? " " : ". ").append(more);
    }
    return text;
}

/// `text`, and a warning if the counter's machine is simulated.
inline std::string labelled(const std::string& text, const Catalogue& catalogue, const Counter& counter)
{
    return catalogue.machineOf(counter.host).simulated ? text + " (simulated)" : text;
}

} // namespace countertop
