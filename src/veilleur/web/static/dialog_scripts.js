// The scripts that only the GM's dialogs need. See dialog_loader.js.

import "./forms.js";
import "./scene_dialogs.js";
import "./bestiary.js";
import "./panels.js";
