ccmpe {dfv=of,cf} r31w, -1
