rep movsb byte ptr es:[edi], byte ptr gs:[esi]
