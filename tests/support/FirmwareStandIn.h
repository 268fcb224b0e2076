#pragma once

#include <map>
#include <string>

/// What the stand-in for a Raspberry Pi's firmware answers, by command. It listens on any descriptor.
std::map<std::string, std::string>& firmwareAnswers();
