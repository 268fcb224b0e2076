#pragma once

#include "acquisition/core/Phrase.h"

namespace countertop {

// A name that a dashboard gives a counter keeps the counter's own behind it, as facts that are not shown. It exists in
// memory alone: files and streams get ownName(), and the dashboard names the counter again.

inline Phrase ownName(const Phrase& name)
{
    if (name.pattern != "%1" || name.facts.size() < 2)
        return name;
    return {name.facts[1], {name.facts.begin() + 2, name.facts.end()}};
}

inline Phrase withGivenName(const Phrase& name, const std::string& given)
{
    const Phrase own = ownName(name);
    Phrase both{"%1", {given, own.pattern}};
    both.facts.insert(both.facts.end(), own.facts.begin(), own.facts.end());
    return both;
}

} // namespace countertop
