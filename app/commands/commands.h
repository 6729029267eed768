#pragma once

#include "app/common/command_line.h"

namespace facewire {

Command runCommand();
Command recordCommand();
Command calibrateCommand();
Command playCommand();
Command doCommand();
Command doctorCommand();
Command selfCheckCommand();
Command layoutCommand();
Command encodeCommand();
Command renderCommand();
Command fitCommand();
Command avatarsCommand();
Command exportCommand();
Command previewCommand();
Command settingsCommand();
Command backupCommand();

}  // namespace facewire
